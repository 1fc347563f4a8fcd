#include <tests/author/rig_conventions.h>

namespace sinew::test {
namespace {

DescribedRig mixamoRig() {
    return describeRig({"- > m:Hips=hips > m:Spine=spine > m:Spine1@spine+chest > m:Spine2=chest > m:Neck=neck",
                        "m:Neck > m:Head=head > m:HeadTop_End@Crown",
                        "m:Spine2 > m:%Shoulder=Shoulder > m:%Arm=UpperArm > m:%ForeArm=LowerArm > m:%Hand=Hand",
                        "m:%Hand > m:%HandThumb1=ThumbProximal > m:%HandThumb2=ThumbIntermediate",
                        "m:Hips > m:%UpLeg=UpperLeg > m:%Leg=LowerLeg > m:%Foot=Foot > m:%ToeBase=Toes"},
                       {"Left", "Right"});
}

DescribedRig unrealRig() {
    return describeRig({"- > root@Ground > pelvis=hips > spine_01=spine > spine_02=chest > neck_01=neck",
                        "neck_01 > neck_02@neck+head > head=head",
                        "spine_02 > clavicle_%=Shoulder > upperarm_%=UpperArm > upperarm_twist_01_%@UpperArm+LowerArm",
                        "upperarm_% > lowerarm_%=LowerArm > lowerarm_twist_01_%@LowerArm+Hand",
                        "lowerarm_% > hand_%=Hand > index_metacarpal_%@Hand+IndexProximal > index_01_%=IndexProximal",
                        "index_01_% > index_02_%=IndexIntermediate > index_03_%=IndexDistal",
                        "pelvis > thigh_%=UpperLeg > calf_%=LowerLeg > foot_%=Foot > ball_%=Toes",
                        "root > ik_foot_%@Foot > ik_hand_%@Hand"},
                       {"l", "r"});
}

DescribedRig vrmRig() {
    return describeRig({"- > Root@Ground > J_Bip_C_Hips=hips > J_Bip_C_Spine=spine > J_Bip_C_UpperChest=chest",
                        "J_Bip_C_UpperChest > J_Bip_C_Neck=neck > J_Bip_C_Head=head",
                        "J_Bip_C_UpperChest > J_Bip_%_Shoulder=Shoulder > J_Bip_%_UpperArm=UpperArm",
                        "J_Bip_%_UpperArm > J_Bip_%_LowerArm=LowerArm > J_Bip_%_Hand=Hand",
                        "J_Bip_C_Hips > J_Bip_%_UpperLeg=UpperLeg > J_Bip_%_LowerLeg=LowerLeg > J_Bip_%_Foot=Foot"},
                       {"L", "R"});
}

DescribedRig rigifyRig() {
    return describeRig(
        {"- > root@Ground > ORG-spine@hips > ORG-spine.003@chest",
         "ORG-spine.003 > ORG-shoulder.%@Shoulder > ORG-upper_arm.%@UpperArm > ORG-forearm.%@LowerArm",
         "ORG-spine > ORG-thigh.%@UpperLeg > ORG-shin.%@LowerLeg > ORG-foot.%@Foot",
         "root > DEF-spine=hips > DEF-spine.001=spine > DEF-spine.003=chest > DEF-spine.004=neck",
         "DEF-spine.004 > DEF-spine.005@neck+head > DEF-spine.006=head", "ORG-spine.003 > DEF-shoulder.%=Shoulder",
         "ORG-shoulder.% > DEF-upper_arm.%=UpperArm > DEF-upper_arm.%.001@UpperArm+LowerArm",
         "DEF-upper_arm.%.001 > DEF-forearm.%=LowerArm > DEF-forearm.%.001@LowerArm+Hand > DEF-hand.%=Hand",
         "ORG-spine > DEF-thigh.%=UpperLeg > DEF-thigh.%.001@UpperLeg+LowerLeg > DEF-shin.%=LowerLeg",
         "DEF-shin.% > DEF-shin.%.001@LowerLeg+Foot > DEF-foot.%=Foot > DEF-toe.%=Toes"},
        {"L", "R"});
}

DescribedRig bipedRig() {
    return describeRig(
        {"- > Bip01@hips > Bip01 Pelvis=hips > Bip01 Spine=spine > Bip01 Spine1=chest",
         "Bip01 Spine1 > Bip01 Neck=neck > Bip01 Head=head > Bip01 HeadNub@Crown",
         "Bip01 Neck > Bip01 % Clavicle=Shoulder > Bip01 % UpperArm=UpperArm > Bip01 % Forearm=LowerArm",
         "Bip01 % Forearm > Bip01 % Hand=Hand > Bip01 % Finger2=MiddleProximal",
         "Bip01 % Finger2 > Bip01 % Finger21=MiddleIntermediate",
         "Bip01 % Hand > Bip01 % Finger0=ThumbProximal > Bip01 % Finger01=ThumbIntermediate",
         "Bip01 % Hand > Bip01 % Finger1=IndexProximal > Bip01 % Finger11=IndexIntermediate",
         "Bip01 Spine > Bip01 % Thigh=UpperLeg > Bip01 % Calf=LowerLeg > Bip01 % Foot=Foot > Bip01 % Toe0=Toes"},
        {"L", "R"});
}

DescribedRig catRig() {
    return describeRig(
        {"- > CATHub001=hips > CATSpine1=spine > CATHub002=chest > CATSpine=neck > CATHub003=head",
         "CATHub002 > CAT%ArmCollarbone=Shoulder > CAT%Arm1=UpperArm > CAT%Arm2=LowerArm > CAT%ArmPalm=Hand",
         "CATHub001 > CAT%Leg1=UpperLeg > CAT%Leg2=LowerLeg > CAT%LegAnkle=Foot > CAT%LegDigit11=Toes"},
        {"L", "R"});
}

DescribedRig humanIkRig() {
    return describeRig({"- > C1_Reference@Ground > C1_Hips=hips > C1_Spine=spine > C1_Spine1=chest > C1_Head=head",
                        "C1_Spine1 > C1_%Shoulder=Shoulder > C1_%Arm=UpperArm > C1_%ArmRoll@UpperArm+LowerArm",
                        "C1_%ArmRoll > C1_%ForeArm=LowerArm > C1_%ForeArmRoll@LowerArm+Hand > C1_%Hand=Hand",
                        "C1_Hips > C1_%UpLeg=UpperLeg > C1_%UpLegRoll@UpperLeg+LowerLeg > C1_%Leg=LowerLeg",
                        "C1_%Leg > C1_%LegRoll@LowerLeg+Foot > C1_%Foot=Foot"},
                       {"Left", "Right"});
}

DescribedRig dazRig() {
    return describeRig({"- > hip=hips > abdomenLower=spine > chestUpper=chest > neckLower=neck > head=head",
                        "hip > pelvis@hips",
                        "chestUpper > %Collar=Shoulder > %ShldrBend=UpperArm > %ShldrTwist@UpperArm+LowerArm",
                        "%ShldrTwist > %ForearmBend=LowerArm > %ForearmTwist@LowerArm+Hand > %Hand=Hand",
                        "%Hand > %Carpal2@Hand+MiddleProximal > %Mid1=MiddleProximal > %Mid2=MiddleIntermediate",
                        "pelvis > %ThighBend=UpperLeg > %ThighTwist@UpperLeg+LowerLeg > %Shin=LowerLeg > %Foot=Foot",
                        "%Foot > %Metatarsals@Foot+Toes > %Toe=Toes"},
                       {"l", "r"});
}

DescribedRig acclaimRig() {
    return describeRig({"- > root=hips > lowerback=spine > thorax=chest > lowerneck=neck > head=head",
                        "thorax > %clavicle=Shoulder > %humerus=UpperArm > %radius=LowerArm > %hand=Hand",
                        "root > %hipjoint@hips > %femur=UpperLeg > %tibia=LowerLeg > %foot=Foot > %toes=Toes"},
                       {"l", "r"});
}

DescribedRig byJointRig() {
    return describeRig({"- > pelvis=hips > spine1=spine > spine3=chest > neck=neck > head=head",
                        "spine3 > %_collar=Shoulder > %_shoulder=UpperArm > %_elbow=LowerArm > %_wrist=Hand",
                        "pelvis > %_hip=UpperLeg > %_knee=LowerLeg > %_ankle=Foot > %_foot=Toes"},
                       {"left", "right"});
}

} // namespace

const std::map<std::string, DescribedRig>& rigConventions() {
    static const std::map<std::string, DescribedRig> all{
        {"Mixamo", mixamoRig()},   {"Unreal", unrealRig()},   {"VRM", vrmRig()},         {"Rigify", rigifyRig()},
        {"Biped", bipedRig()},     {"CAT", catRig()},         {"HumanIK", humanIkRig()}, {"Daz", dazRig()},
        {"Acclaim", acclaimRig()}, {"By joint", byJointRig()}};
    return all;
}

} // namespace sinew::test
