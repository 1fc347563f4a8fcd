# The scene renderer: target sinew::render.
