import QtQuick
import QtQuick3D

View3D {
    id: view

    required property Geometry sprites
    required property color backdrop
    required property real fieldOfView
    required property real pitch
    property vector3d eye
    property real distance: 1

    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Color
        clearColor: view.backdrop
        tonemapMode: SceneEnvironment.TonemapModeNone
        depthTestEnabled: false
    }

    PerspectiveCamera {
        position: view.eye
        eulerRotation.x: -view.pitch
        fieldOfView: view.fieldOfView
        clipNear: view.distance / 5
        clipFar: view.distance * 100
    }

    Model {
        geometry: view.sprites
        materials: CustomMaterial {
            shadingMode: CustomMaterial.Unshaded
            cullMode: Material.NoCulling
            sourceBlend: CustomMaterial.One
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
            vertexShader: "../sprites/sprite.vert"
            fragmentShader: "../sprites/sprite.frag"
        }
    }
}
