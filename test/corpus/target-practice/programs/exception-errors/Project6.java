/// Project6.java
/// Homework 6
/// Author: (name)
public class Project6 {
    public static void main(String[] args) {
        System.out.println("Project 6 - Target Practice, Part II");
        Battlefield field = new Battlefield();
        while (true) {
            try { field.turn(); }
            catch (IllegalStateException e) { System.out.println("Error: " + e.getMessage()); }
        }
    }
}
