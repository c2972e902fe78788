import java.util.Scanner;

public class Bases {
    static String change(int n, int b) {
        String s = "";
        while (n != 0) {
            s = (n % b) + s;
            n = n / b;
        }
        return s;
    }

    static String roman(int n) {
        int[] a = {1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1};
        String[] b = {"M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"};
        for (int i = 0; i < a.length; i++)
            if (n >= a[i]) return b[i] + roman(n - a[i]);
        return "";
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int option;
        do {
            System.out.println("Choose 1 (binary), 2 (hexadecimal), 3 (Roman) or 4 (quit):");
            option = scan.nextInt();
            if (option < 1 || option > 4) {
                System.out.println("Invalid option, try again");
            } else if (option != 4) {
                System.out.println("Enter an integer:");
                int n = scan.nextInt();
                if (n < 1 || n > 3999) System.out.println("Must be 1-3999");
                else if (option == 1) System.out.println(n + " = " + change(n, 2));
                else if (option == 2) System.out.println(n + " = " + change(n, 16));
                else System.out.println(n + " = " + roman(n));
            }
        } while (option != 4);
    }
}
