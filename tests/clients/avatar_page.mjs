// Runs in the browser: loads an avatar with three-vrm, checks what arrives, and draws it.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { VRMExpressionPresetName, VRMHumanBoneList, VRMLoaderPlugin } from "@pixiv/three-vrm";

/** @typedef {import("@pixiv/three-vrm").VRM} VRM */
/** @typedef {{problems: string[], pictures: Record<string, string>}} Report The pictures are PNGs in base64. */

const SIDE = 640;
const STEP = 1 / 60;
const ABSENT_BONES = ["upperChest", "jaw", "leftEye", "rightEye"];
const LICENCE = {
  metaVersion: "1",
  licenseUrl: "https://vrm.dev/licenses/1.0/",
  avatarPermission: "everyone",
  commercialUsage: "corporation",
  creditNotation: "unnecessary",
  allowRedistribution: true,
  modification: "allowModificationRedistribution",
};

class Studio {
  /** @type {Report} */
  report = { problems: [], pictures: {} };
  #renderer = new THREE.WebGLRenderer({ antialias: true, preserveDrawingBuffer: true });
  #scene = new THREE.Scene();
  #camera = new THREE.PerspectiveCamera(15, 1, 0.3, 20);

  /** @param {VRM} vrm */
  constructor(vrm) {
    this.vrm = vrm;
    const sun = new THREE.DirectionalLight(0xffffff, Math.PI);
    sun.position.set(0.5, 0.6, 1);
    this.#scene.add(sun, vrm.scene).background = new THREE.Color(0x9db4c8);
    this.#renderer.setSize(SIDE, SIDE);
    vrm.scene.traverse((thing) => (thing.frustumCulled = false));
  }

  /**
   * @param {unknown} holds
   * @param {string} problem
   */
  expect(holds, problem) {
    if (!holds) {
      this.report.problems.push(problem);
    }
  }

  /** @param {number} seconds */
  wait(seconds) {
    for (let time = 0; time < seconds; time += STEP) {
      this.vrm.update(STEP);
      this.vrm.scene.updateMatrixWorld();
    }
  }

  /** @returns {THREE.Vector3} */
  eyes() {
    return this.vrm.lookAt.getLookAtWorldPosition(new THREE.Vector3());
  }

  /**
   * @param {"body" | "face"} subject
   * @param {number} turn In radians, to the avatar's left.
   */
  frame(subject, turn = 0) {
    const centre = this.eyes().multiply(new THREE.Vector3(0, subject === "body" ? 0.57 : 1, 0));
    const distance = subject === "body" ? centre.y * 8.2 : 1.4;
    this.#camera.position.setFromCylindricalCoords(distance, turn, 0).add(centre);
    this.#camera.lookAt(centre);
  }

  /**
   * @param {string} [name] Keeps the picture under this name.
   * @returns {Uint32Array}
   */
  draw(name) {
    this.vrm.update(0);
    this.#renderer.render(this.#scene, this.#camera);
    if (name) {
      this.report.pictures[name] = this.#renderer.domElement.toDataURL().split(",")[1];
    }
    const pixels = new Uint8Array(SIDE * SIDE * 4);
    const gl = this.#renderer.getContext();
    gl.readPixels(0, 0, SIDE, SIDE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return new Uint32Array(pixels.buffer);
  }

  /**
   * @param {string[]} expressions
   * @param {string} [name]
   * @returns {Uint32Array}
   */
  drawWith(expressions, name) {
    expressions.forEach((expression) => this.vrm.expressionManager.setValue(expression, 1));
    const pixels = this.draw(name);
    this.vrm.expressionManager.resetValues();
    return pixels;
  }
}

/**
 * @param {Uint32Array} one
 * @param {Uint32Array} other
 * @returns {boolean}
 */
function differ(one, other) {
  return one.filter((pixel, i) => pixel !== other[i]).length > 20;
}

/** @param {Studio} studio */
function checkFacts(studio) {
  const { humanoid, materials, meta } = studio.vrm;
  for (const bone of VRMHumanBoneList) {
    studio.expect(ABSENT_BONES.includes(bone) || humanoid.getRawBoneNode(bone), `it has no ${bone}`);
  }
  for (const [field, value] of Object.entries(LICENCE)) {
    studio.expect(meta[field] === value, `its ${field} is ${meta[field]}`);
  }
  for (const material of materials) {
    studio.expect(material.isMToonMaterial && material.map?.image, `${material.name} is no textured MToon`);
  }
  studio.expect(materials.some((material) => material.isOutline), "it has no outline");
}

/** @param {Studio} studio */
function checkExpressions(studio) {
  studio.frame("face", 0.7);
  studio.draw("face-side");
  studio.frame("face");
  const calm = studio.draw("face");
  for (const preset of Object.values(VRMExpressionPresetName)) {
    studio.expect(studio.vrm.expressionManager.getExpression(preset), `it has no expression ${preset}`);
    if (preset !== "neutral") {
      const kept = ["blink", "surprised"].includes(preset) ? preset : undefined;
      studio.expect(differ(calm, studio.drawWith([preset], kept)), `${preset} changes nothing`);
    }
  }
  const laughing = studio.drawWith(["happy", "aa"]);
  const blinking = studio.drawWith(["happy", "blink", "aa"], "happy-blink-aa");
  studio.expect(!differ(laughing, blinking), "a blink closes happy eyes twice");
}

/** @param {Studio} studio */
function checkGaze(studio) {
  const { lookAt, expressionManager } = studio.vrm;
  const ahead = studio.draw();
  lookAt.lookAt(studio.eyes().add(new THREE.Vector3(1, 0, 1)));
  studio.expect(differ(ahead, studio.draw("gaze-left")), "its eyes do not follow a target");
  studio.expect(expressionManager.getValue("lookLeft") === 1, "it does not look left at a target on its left");
  lookAt.reset();
}

/** @param {Studio} studio */
function checkSprings(studio) {
  const { humanoid, scene, springBoneManager } = studio.vrm;
  const bones = [...(springBoneManager?.joints ?? [])].map((joint) => joint.bone);
  const turns = () => bones.map((bone) => bone.quaternion.clone());
  const furthestFrom = (/** @type {THREE.Quaternion[]} */ before) =>
    Math.max(0, ...bones.map((bone, i) => bone.quaternion.angleTo(before[i])));

  humanoid.getNormalizedBoneNode("leftUpperArm").rotation.z = -1.25;
  humanoid.getNormalizedBoneNode("rightUpperArm").rotation.z = 1.25;
  studio.wait(4);
  const settled = turns();
  studio.frame("body", 0.4);
  studio.draw("settled");
  studio.frame("body", 2.6);
  studio.draw("settled-back");

  humanoid.getNormalizedBoneNode("leftUpperLeg").rotation.x = -0.7;
  humanoid.getNormalizedBoneNode("leftLowerLeg").rotation.x = 0.6;
  humanoid.getNormalizedBoneNode("rightUpperLeg").rotation.x = 0.4;
  for (let step = 0; step < 30; ++step) {
    scene.position.z += 2 * STEP;
    studio.wait(STEP);
  }
  studio.expect(furthestFrom(settled) > 0.1, "its springs do not swing as it moves");
  scene.position.z = 0;
  studio.wait(4);
  studio.frame("body", 1);
  studio.draw("stride");
  const calmed = turns();
  studio.wait(STEP);
  studio.expect(furthestFrom(calmed) < 0.02, "its springs never come to rest");
}

/**
 * @param {string} url
 * @returns {Promise<Report>}
 */
export async function examine(url) {
  const loader = new GLTFLoader().register((parser) => new VRMLoaderPlugin(parser));
  const studio = new Studio((await loader.loadAsync(url)).userData.vrm);
  checkFacts(studio);
  studio.frame("body");
  studio.draw("body");
  checkExpressions(studio);
  checkGaze(studio);
  checkSprings(studio);
  return studio.report;
}
