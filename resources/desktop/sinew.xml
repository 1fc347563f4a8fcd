<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sinew-project">
    <comment>Sinew project</comment>
    <sub-class-of type="application/json"/>
    <icon name="sinew"/>
    <glob pattern="*.sinew"/>
  </mime-type>
  <mime-type type="application/x-sinew-pack">
    <comment>Sinew pack</comment>
    <icon name="sinew"/>
    <glob pattern="*.sinewpack"/>
  </mime-type>
  <mime-type type="application/x-sinew-take">
    <comment>Sinew take</comment>
    <icon name="sinew"/>
    <glob pattern="*.sinewtake"/>
  </mime-type>
</mime-info>
