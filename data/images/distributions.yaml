# Plain distributions. None of them is taken to hold a Python environment.
sources:
  library: https://github.com/docker-library/official-images/tree/master/library (with its history)
  others: https://github.com/mayeut/pep600_compliance (the images that it pulls)

repositories:
  - evidence: documented
    each:
      - source: [library]
        each:
          - {name: ubuntu, aliases: [amd64/ubuntu, arm64v8/ubuntu]}
          - {name: debian, aliases: [amd64/debian, arm64v8/debian]}
          - {name: buildpack-deps}
          - {name: alpine}
          - {name: centos}
          - {name: rockylinux, aliases: [rockylinux/rockylinux]}
          - {name: almalinux}
          - {name: oraclelinux}
          - {name: amazonlinux, aliases: [public.ecr.aws/amazonlinux/amazonlinux]}
          - {name: fedora}
      - source: [others]
        each:
          - {name: quay.io/centos/centos}
          - {name: opensuse/leap}
          - {name: opensuse/tumbleweed}
          - {name: archlinux}
          - {name: mageia}
          - {name: photon}
          - {name: registry.access.redhat.com/ubi7/ubi, aliases: [registry.access.redhat.com/ubi7]}
          - {name: registry.access.redhat.com/ubi8/ubi, aliases: [registry.access.redhat.com/ubi8, redhat/ubi8]}
          - {name: registry.access.redhat.com/ubi9/ubi, aliases: [registry.access.redhat.com/ubi9, redhat/ubi9]}
          - {name: registry.access.redhat.com/ubi10/ubi, aliases: [registry.access.redhat.com/ubi10, redhat/ubi10]}

images:
  - repository: ubuntu
    source: [library]
    evidence: documented
    each:
      - {tags: [14.04, "trusty{,-*}"], system: ubuntu14.04}
      - {tags: [16.04, "xenial{,-*}"], system: ubuntu16.04}
      - {tags: [16.10, "yakkety{,-*}"], system: ubuntu16.10}
      - {tags: [17.04, "zesty{,-*}"], system: ubuntu17.04}
      - {tags: [17.10, "artful{,-*}"], system: ubuntu17.10}
      - {tags: [18.04, "bionic{,-*}"], system: ubuntu18.04}
      - {tags: [18.10, "cosmic{,-*}"], system: ubuntu18.10}
      - {tags: [19.04, "disco{,-*}"], system: ubuntu19.04}
      - {tags: [19.10, "eoan{,-*}"], system: ubuntu19.10}
      - {tags: [20.04, "focal{,-*}"], system: ubuntu20.04}
      - {tags: [20.10, "groovy{,-*}"], system: ubuntu20.10}
      - {tags: [21.04, "hirsute{,-*}"], system: ubuntu21.04}
      - {tags: [21.10, "impish{,-*}"], system: ubuntu21.10}
      - {tags: [22.04, "jammy{,-*}"], system: ubuntu22.04}
      - {tags: [22.10, "kinetic{,-*}"], system: ubuntu22.10}
      - {tags: [23.04, "lunar{,-*}"], system: ubuntu23.04}
      - {tags: [23.10, "mantic{,-*}"], system: ubuntu23.10}
      - {tags: [24.04, "noble{,-*}"], system: ubuntu24.04}
      - {tags: [24.10, "oracular{,-*}"], system: ubuntu24.10}
      - {tags: [25.04, "plucky{,-*}"], system: ubuntu25.04}
      - {tags: [25.10, "questing{,-*}"], system: ubuntu25.10}
      - {tags: [26.04, "resolute{,-*}"], system: ubuntu26.04}
      - {tags: [26.10, "stonking{,-*}"], system: ubuntu26.10}
      - tags: latest
        each:
          - {system: ubuntu16.04, date: 2016-06-24, until: 2018-04-27}
          - {system: ubuntu18.04, date: 2018-04-27, until: 2020-04-23}
          - {system: ubuntu20.04, date: 2020-04-23, until: 2022-04-21}
          - {system: ubuntu22.04, date: 2022-04-21, until: 2024-04-25}
          - {system: ubuntu24.04, date: 2024-04-25, until: 2026-05-04}
          - {system: ubuntu26.04, date: 2026-05-04}
      - {tags: [rolling, devel]}

  - repository: debian
    source: [library]
    evidence: documented
    each:
      - {tags: ["8{,.*,-*}", "jessie{,-*}"], system: debian8}
      - {tags: ["9{,.*,-*}", "stretch{,-*}"], system: debian9}
      - {tags: ["10{,.*,-*}", "buster{,-*}"], system: debian10}
      - {tags: ["11{,.*,-*}", "bullseye{,-*}"], system: debian11}
      - {tags: ["12{,.*,-*}", "bookworm{,-*}"], system: debian12}
      - {tags: ["13{,.*,-*}", "trixie{,-*}"], system: debian13}
      - tags: [latest, "stable{,-slim,-backports}"]
        each:
          - {system: debian8, date: 2016-06-07, until: 2017-06-20}
          - {system: debian9, date: 2017-06-20, until: 2019-07-09}
          - {system: debian10, date: 2019-07-09, until: 2021-08-16}
          - {system: debian11, date: 2021-08-16, until: 2023-06-12}
          - {system: debian12, date: 2023-06-12, until: 2025-08-12}
          - {system: debian13, date: 2025-08-12}
      - {tags: "{oldstable,oldoldstable,stable,testing,unstable,sid,forky}{,-*}"}

  - repository: centos
    source: [library]
    evidence: documented
    each:
      - {tags: "{,centos}6{,.*}", system: centos6}
      - {tags: "{,centos}7{,.*}", system: centos7}
      - {tags: "{,centos}8{,.*}", system: centos8}
      - tags: latest
        each:
          - {system: centos7, date: 2016-07-05, until: 2019-10-01}
          - {system: centos8, date: 2019-10-01}

  - repository: quay.io/centos/centos
    source: [others]
    evidence: documented
    each:
      - {tags: "stream8{,-*}", system: centos8}
      - {tags: "stream9{,-*}", system: centos9}
      - {tags: "stream10{,-*}", system: centos10}

  - repository: rockylinux
    source: [library, others]
    evidence: documented
    each:
      - {tags: "8{,.*,-*}", system: rockylinux8}
      - {tags: "9{,.*,-*}", system: rockylinux9}
      - {tags: "10{,.*,-*}", system: rockylinux10}

  - repository: almalinux
    source: [library]
    evidence: documented
    each:
      - {tags: "8{,.*,-*}", system: almalinux8}
      - {tags: "9{,.*,-*}", system: almalinux9}
      - {tags: "10{,.*,-*}", system: almalinux10}
      - tags: [latest, minimal]
        each:
          - {system: almalinux8, date: 2021-05-14, until: 2023-05-12}
          - {system: almalinux9, date: 2023-05-12, until: 2025-11-25}
          - {system: almalinux10, date: 2025-11-25}

  - repository: oraclelinux
    source: [library]
    evidence: documented
    each:
      - {tags: "7{,.*,-*}", system: oraclelinux7}
      - {tags: "8{,.*,-*}", system: oraclelinux8}
      - {tags: "9{,.*,-*}", system: oraclelinux9}
      - {tags: "10{,.*,-*}", system: oraclelinux10}

  - repository: amazonlinux
    source: [library]
    evidence: documented
    each:
      - {tags: "2{,.*,-*}", system: amzn2}
      - {tags: "2023{,.*,-*}", system: amzn2023}
      - tags: latest
        each:
          - {system: amzn2, date: 2018-06-26, until: 2023-03-15}
          - {system: amzn2023, date: 2023-03-15}

  - tags: "*"
    evidence: documented
    each:
      - {repository: alpine, system: alpine, source: [library]}
      - {repository: buildpack-deps, source: [library]}
      - {repository: fedora, source: [library]}
      - {repository: opensuse/leap, source: [others]}
      - {repository: opensuse/tumbleweed, source: [others]}
      - {repository: archlinux, source: [others]}
      - {repository: mageia, source: [others]}
      - {repository: photon, source: [others]}
      - {repository: registry.access.redhat.com/ubi7/ubi, system: ubi7, source: [others]}
      - {repository: registry.access.redhat.com/ubi8/ubi, system: ubi8, source: [others]}
      - {repository: registry.access.redhat.com/ubi9/ubi, system: ubi9, source: [others]}
      - {repository: registry.access.redhat.com/ubi10/ubi, system: ubi10, source: [others]}
