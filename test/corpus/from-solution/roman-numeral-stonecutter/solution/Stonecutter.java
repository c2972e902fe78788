import java.util.Scanner;

public class Stonecutter {
    static final int[] VALUES = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
    static final String[] SYMBOLS = {"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};

    static String toRoman(int n) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < VALUES.length; i++) {
            while (n >= VALUES[i]) {
                out.append(SYMBOLS[i]);
                n -= VALUES[i];
            }
        }
        return out.toString();
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.print("Enter a number (0 to quit): ");
            int n = in.nextInt();
            if (n == 0) {
                break;
            }
            if (n < 0 || n > 3999) {
                System.out.println("That number is out of range.");
            } else {
                System.out.println(n + " in Roman numerals is " + toRoman(n));
            }
        }
        System.out.println("Goodbye!");
    }
}
