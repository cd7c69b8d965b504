# Godot 3.2 imports a glTF's vertex colours but leaves them unused, so houses, dungeons and animals come out white.
tool
extends EditorScenePostImport


func use_colours(mesh: ArrayMesh) -> void:
	for surface in mesh.get_surface_count():
		var material: SpatialMaterial = mesh.surface_get_material(surface)
		var coloured: bool = (mesh.surface_get_format(surface) & Mesh.ARRAY_FORMAT_COLOR) != 0
		if material != null and coloured and not material.vertex_color_use_as_albedo:
			material.vertex_color_use_as_albedo = true
			if material.resource_path != "":
				ResourceSaver.save(material.resource_path, material)


func post_import(node: Object) -> Object:
	if node is MeshInstance and node.mesh is ArrayMesh:
		use_colours(node.mesh)
	for child in node.get_children():
		post_import(child)
	return node
