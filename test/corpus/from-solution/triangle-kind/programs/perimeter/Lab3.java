import java.util.*;

public class Lab3 {
    static Scanner console = new Scanner(System.in);

    static int side(String name) {
        System.out.println("Please type the length of side " + name + ".");
        return console.nextInt();
    }

    public static void main(String[] args) {
        int a = side("A"), b = side("B"), c = side("C");
        int longest = Math.max(a, Math.max(b, c));
        if (2 * longest >= a + b + c) {
            System.out.println("Error: invalid side lengths.");
        } else {
            if (a == b && a == c) System.out.println("You have an Equilateral triangle.");
            else if (a == b || a == c || b == c) System.out.println("You have an Isosceles triangle.");
            else System.out.println("You have a Scalene triangle.");
            System.out.println("Its perimeter is " + (a + b + c) + ".");
        }
    }
}
