// Keeps the target from being empty until its first source lands.
