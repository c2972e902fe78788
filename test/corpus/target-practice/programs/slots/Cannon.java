// Homework 6, cannon class
// Partners: team 12
public class Cannon { Point p; int left, loaded; }
