import java.util.Scanner;

public class Halving {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int low = 1, high = 100, n = 1;
        System.out.println("Think of a number from 1 to 100.");
        while (low < high) {
            int g = (low + high) / 2;
            System.out.println("My guess is " + g + ".");
            System.out.print("Too high, too low or correct (h/l/c)? ");
            char c = s.next().charAt(0);
            if (c == 'c') {
                System.out.println("Your number is " + g + ".\nGuesses made: " + n);
                return;
            }
            if (c == 'h') { high = g - 1; n++; }
            else if (c == 'l') { low = g + 1; n++; }
            else System.out.println("I did not understand that.");
        }
        System.out.println("Your answers cannot all be true.");
    }
}
