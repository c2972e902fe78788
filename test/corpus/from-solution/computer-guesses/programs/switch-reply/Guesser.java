import java.util.Scanner;

public class Guesser {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int low = 1, high = 100, count = 0;
        System.out.println("Think of a number between 1 and 100.");
        while (high >= low) {
            int g = low + (high - low) / 2;
            System.out.println("My guess is " + g + ".");
            System.out.print("Too high, too low, or correct? (h/l/c) ");
            switch (in.next()) {
                case "h": high = g - 1; count++; break;
                case "l": low = g + 1; count++; break;
                case "c":
                    System.out.println("Your number is " + g + ". Guesses made: " + (count + 1));
                    return;
                default: System.out.println("I didn't understand that.");
            }
        }
        System.out.println("Your answers can't all be true.");
    }
}
