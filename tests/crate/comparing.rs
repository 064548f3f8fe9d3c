use slidelab::lab::compare::{DepthStudy, TEXTBOOK_RACE, effective_branching_factor};

#[test]
fn the_textbooks_branching_factor() {
    // 52 nodes for a solution at depth 5.
    assert!((effective_branching_factor(52, 5).unwrap() - 1.92).abs() < 0.005);
    assert_eq!(effective_branching_factor(0, 0), None);
}

#[test]
fn bfs_means_agree_with_the_textbook_up_to_depth_twelve() {
    let mut study =
        DepthStudy::new(TEXTBOOK_RACE.map(|text| text.parse().unwrap()).to_vec(), 100, 1).unwrap();
    while study.rows.len() < 6 {
        study.advance().unwrap();
    }
    for (row, published) in [(&study.rows[2], 128.0), (&study.rows[5], 2672.0)] {
        let means: Vec<f64> = row.generated.iter().flatten().copied().collect();
        assert!((means[0] / published - 1.0).abs() < 0.08, "{row:?}");
        assert!(means[0] > means[1] && means[1] > means[2]);
    }
}
