import java.util.Scanner;
public class Vampire {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int x = myRand(0, 9);
        int y = myRand(0, 9);
        System.out.println("Welcome to the vampire hunt game");
        System.out.print("Would you like to cheat? (1 for yes, 0 for no): ");
        int cheat = input.nextInt();
        if (cheat == 1); {
            System.out.println("Victim at " + x + " " + y);
        }
        int blood = 10; // TODO make random
        System.out.println("You start with " + blood + " blood points.");
        while (blood > 0) {
            System.out.print("Enter x and y: ");
            int a = input.nextInt();
            int b = input.nextInt();
            double d = Math.sqrt((a - x) * (a - x) + (b - y) * (b - y));
            System.out.println("You are " + d + " units from your victim.");
            if (d == 0) {
                System.out.println("You bit your victim!");
                break;
            }
            // TODO random arrows
            System.out.println("You were grazed by an arrow, oops.");
            blood = blood - 1;
            System.out.println("You have " + blood + " blood points.");
        }
        if (blood <= 0) System.out.println("game over");
    }

    public static int myRand(int low, int high) {
        return (int) (Math.random() * (high - low)) + low;
    }
}
