# Inspects every imported .glb and the EXR height map of a project.
#   Once the editor has imported them: godot3-server --path PROJECT -s godot_check.gd
extends SceneTree

var problems: int = 0
var wearers: Dictionary = {}


func expect(holds: bool, file: String, problem: String) -> void:
	if not holds:
		problems += 1
		printerr(file, ": ", problem)


func gather(node: Node, type: String, found: Array) -> Array:
	if node.is_class(type):
		found.append(node)
	for child in node.get_children():
		gather(child, type, found)
	return found


func check_materials(file: String, mesh: Mesh) -> void:
	for surface in mesh.get_surface_count():
		var material: SpatialMaterial = mesh.surface_get_material(surface)
		var title: String = material.resource_name
		if mesh.surface_get_format(surface) & Mesh.ARRAY_FORMAT_COLOR:
			expect(material.vertex_color_use_as_albedo, file, title + " ignores its vertex colours")
		if file.begins_with("character") and title.begins_with("Clothes"):
			expect(wearers.get(title, file) == file, file, "it wears another's clothes")
			wearers[title] = file
		if title.begins_with("glow_"):
			expect(material.emission_enabled, file, title + " gives no light")
		else:
			expect(material.albedo_texture != null, file, title + " has no texture")
		if "_foliage" in title:
			expect(material.params_use_alpha_scissor, file, title + " is not cut out")
			expect(mesh.surface_get_arrays(surface)[Mesh.ARRAY_TEX_UV2] != null, file, title + " has no wind in UV2")


func check_scene(file: String) -> void:
	var packed: PackedScene = load("res://" + file)
	expect(packed != null, file, "it does not load")
	if packed == null:
		return
	var scene: Node = packed.instance()
	var drawn: Array = gather(scene, "MeshInstance", [])
	var meshes: Dictionary = {}
	for instance in drawn:
		meshes[instance.mesh] = true
	for mesh in meshes:
		check_materials(file, mesh)
	var shapes: Array = gather(scene, "CollisionShape", [])
	if file.begins_with("region"):
		expect(meshes.size() * 2 < drawn.size(), file, "its plants do not share meshes")
		expect(shapes.size() > 1, file, "its plants have no collision")
	elif file.begins_with("character"):
		var players: Array = gather(scene, "AnimationPlayer", [])
		expect(gather(scene, "Skeleton", []).size() == 1, file, "it has no skeleton")
		expect(players.size() == 1 and players[0].has_animation("walk"), file, "it does not walk")
	elif file.begins_with("town"):
		expect(shapes.size() > 10, file, "its houses have no collision")
	elif file.begins_with("building") or file.begins_with("dungeon"):
		expect(drawn.size() > 2, file, "its parts are not separate nodes")
		expect(shapes.size() == 1, file, "it has %d collision shapes" % shapes.size())
	elif file.begins_with("pieces"):
		expect(drawn.size() >= 12, file, "its pieces are not separate nodes")
	elif file.begins_with("toy"):
		expect(scene.find_node("barrel") is MeshInstance, file, "its barrel is not a part of its own")
	else:
		expect(drawn.size() == 1, file, "%d meshes are drawn" % drawn.size())
		expect(shapes.size() == (0 if "fern" in file else 1), file, "it has %d collision shapes" % shapes.size())
	scene.free()


func check_heights() -> void:
	var file: File = File.new()
	file.open("res://heights.r32", File.READ)
	var image: Image = Image.new()
	expect(image.load("heights.exr") == OK, "heights.exr", "it does not load")
	image.lock()
	expect(abs(image.get_pixel(0, 0).r - file.get_float()) < 0.5, "heights.exr", "it does not hold metres")


func _init() -> void:
	var folder: Directory = Directory.new()
	folder.open("res://")
	folder.list_dir_begin(true, true)
	var scenes: int = 0
	var file: String = folder.get_next()
	while file != "":
		if file.ends_with(".glb"):
			check_scene(file)
			scenes += 1
		file = folder.get_next()
	check_heights()
	if problems == 0 and scenes > 0:
		print("Godot: %d scenes and a height map import" % scenes)
	quit()
