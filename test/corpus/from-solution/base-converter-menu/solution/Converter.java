import java.util.Scanner;

public class Converter {
    static final int[] VALUES = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    static final String[] SYMBOLS = {"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};

    static String toBase(int n, int base) {
        String digits = "";
        for (; n > 0; n /= base) {
            digits = "0123456789ABCDEF".charAt(n % base) + digits;
        }
        return digits;
    }

    static String toRoman(int n) {
        String roman = "";
        for (int i = 0; i < VALUES.length; i++) {
            for (; n >= VALUES[i]; n -= VALUES[i]) {
                roman += SYMBOLS[i];
            }
        }
        return roman;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.println("1) Binary  2) Hexadecimal  3) Roman numerals  4) Quit");
            System.out.print("Your choice: ");
            int choice = in.nextInt();
            if (choice == 4) {
                break;
            }
            if (choice < 1 || choice > 4) {
                System.out.println("Invalid choice.");
                continue;
            }
            System.out.print("Enter a number (1-3999): ");
            int n = in.nextInt();
            if (n < 1 || n > 3999) {
                System.out.println("That number is out of range.");
            } else if (choice == 1) {
                System.out.println(n + " in binary is " + toBase(n, 2));
            } else if (choice == 2) {
                System.out.println(n + " in hexadecimal is " + toBase(n, 16));
            } else {
                System.out.println(n + " in Roman numerals is " + toRoman(n));
            }
        }
        System.out.println("Goodbye!");
    }
}
