import java.util.Scanner;

public class MontyHall {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("$$$ LET'S MAKE A DEAL $$$");
        System.out.println("How many rounds would you like to play?");
        int rounds = in.nextInt();
        while (rounds < 1 || rounds > 10) {
            System.out.println("Invalid. Enter 1 to 10:");
            rounds = in.nextInt();
        }
        int sw = 0, swWon = 0, st = 0, stWon = 0;
        for (int i = 1; i <= rounds; i++) {
            int car = (int) (Math.random() * 3) + 1;
            System.out.println("Choose door 1, 2 or 3:");
            int choice = in.nextInt();
            while (choice < 1 || choice > 3) {
                System.out.println("Invalid. Choose door 1, 2 or 3:");
                choice = in.nextInt();
            }
            int open;
            do {
                open = (int) (Math.random() * 3) + 1;
            } while (open == car || open == choice);
            int other = 1;
            while (other == open || other == choice) other++;
            System.out.println("Monty opens door " + open + " and shows you a goat.");
            System.out.println("Do you want to switch to door " + other + "? (y/n)");
            boolean change = in.next().equals("y");
            if (change) {
                choice = other;
                sw++;
            } else st++;
            System.out.println("Your final door is " + choice + ".");
            System.out.println("The car is behind door " + car + ".");
            if (choice == car) {
                System.out.println("You won a brand new car!");
                if (change) swWon++;
                else stWon++;
            } else System.out.println("You lost, enjoy your goat.");
            System.out.println();
        }
        System.out.println("You switched " + sw + " times and won " + swWon + " of them.");
        System.out.println("You stayed " + st + " times and won " + stWon + " of them.");
    }
}
