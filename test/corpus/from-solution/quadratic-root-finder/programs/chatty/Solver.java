import java.util.Scanner;
import java.text.DecimalFormat;

public class Solver {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        DecimalFormat f = new DecimalFormat("0.###");
        int count = 0;
        boolean done = false;
        System.out.println("Hi! I solve equations like ax^2 + bx + c = 0.");
        while (!done) {
            count++;
            System.out.println("\n--- Equation #" + count + " ---");
            System.out.println("What is your a?");
            int a = scan.nextInt();
            System.out.println("And your b?");
            int b = scan.nextInt();
            System.out.println("Lastly, your c?");
            int c = scan.nextInt();
            System.out.println("You entered " + a + "x^2 + " + b + "x + " + c + " = 0");
            double d = b * b - 4 * a * c;
            double bottom = 2 * a;
            System.out.println("I got a discriminant of " + d + ".");
            if (d < 0) {
                System.out.println("Uh oh, no real roots! They are complex.");
                String re = f.format(-b / bottom), im = f.format(Math.abs(Math.sqrt(-d) / bottom));
                System.out.println("The first is " + re + " + " + im + "i");
                System.out.println("The second is " + re + " - " + im + "i");
            } else if (d > 0) {
                System.out.println("That means two real roots.");
                System.out.println("The first is " + f.format((-b + Math.sqrt(d)) / bottom));
                System.out.println("The second is " + f.format((-b - Math.sqrt(d)) / bottom));
            } else {
                System.out.println("That means one repeated root, which is " + f.format(-b / bottom));
            }
            System.out.println("Would you like to go again? (y or n)");
            done = scan.next().equalsIgnoreCase("n");
        }
        System.out.println("We solved " + count + " equation(s). See you later!");
    }
}
