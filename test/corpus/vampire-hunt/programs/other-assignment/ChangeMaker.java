import java.util.Scanner;

public class ChangeMaker {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Welcome to the change machine!");
        System.out.print("Enter an amount in cents (0-99): ");
        int cents = in.nextInt();
        String[] names = {"quarters", "dimes", "nickels", "pennies"};
        int[] values = {25, 10, 5, 1};
        for (int i = 0; i < values.length; i++) {
            System.out.println("You get " + cents / values[i] + " " + names[i] + ".");
            cents %= values[i];
        }
    }
}
