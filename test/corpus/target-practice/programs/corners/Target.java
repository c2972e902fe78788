/*
 * COSC 1010 Homework 6: Target Practice II
 * Authors: lab pair 7
 */
public class Target { Point a, b; boolean hit;
  public String toString() { return "[" + a + ":" + b + "]" + (hit ? " HIT" : ""); } }
