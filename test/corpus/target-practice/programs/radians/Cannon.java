/*
 * COSC 1010 Homework 6: Target Practice II
 * Authors: lab pair 7
 */
public class Cannon { Point p; int shots;
  public String toString() { return p + ", " + shots + " shots remaining."; } }
