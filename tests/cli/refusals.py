def assert_refused(result, cause):
    status, out, err = result
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err
