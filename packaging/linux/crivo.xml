<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-crivo">
    <comment>Crivo project</comment>
    <comment xml:lang="de">Crivo-Projekt</comment>
    <comment xml:lang="es">Proyecto de Crivo</comment>
    <comment xml:lang="pt_BR">Projeto do Crivo</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="crivo"/>
    <glob pattern="*.crivo"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <!-- The application_id of db/project_file.cpp -->
        <match type="big32" offset="68" value="0x43525656"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
