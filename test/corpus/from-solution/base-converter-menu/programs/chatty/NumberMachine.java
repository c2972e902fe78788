import java.util.Scanner;

public class NumberMachine {
    static Scanner input = new Scanner(System.in);

    public static String roman(int n) {
        String[] m = {"", "M", "MM", "MMM"};
        String[] c = {"", "C", "CC", "CCC", "CD", "D", "DC", "DCC", "DCCC", "CM"};
        String[] x = {"", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"};
        String[] i = {"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
        return m[n / 1000] + c[n % 1000 / 100] + x[n % 100 / 10] + i[n % 10];
    }

    public static int menu() {
        System.out.println();
        System.out.println("  [1] Binary (base 2)");
        System.out.println("  [2] Hex (base 16)");
        System.out.println("  [3] Roman Numerals");
        System.out.println("  [4] I'm done");
        System.out.print("What would you like to do? ");
        return input.nextInt();
    }

    public static void main(String[] args) {
        System.out.println("=== Welcome to the Amazing Number Machine ===");
        String[] names = {"", "binary", "hex", "Roman numerals"};
        int done = 0;
        int pick = menu();
        while (pick != 4) {
            if (pick > 0 && pick < 4) {
                System.out.println("Great, you picked " + names[pick] + "!");
                System.out.print("Which number should I convert? ");
                int num = input.nextInt();
                if (num > 3999) {
                    System.out.println("Whoa, " + num + " is too big for me.");
                } else if (num < 1) {
                    System.out.println("Sorry, " + num + " is too small for me.");
                } else {
                    String result;
                    if (pick == 1) result = "0b" + Integer.toString(num, 2);
                    else if (pick == 2) result = "0x" + Integer.toString(num, 16).toUpperCase();
                    else result = roman(num);
                    System.out.println("Ta-da! " + result + " is how you write " + num + ".");
                    done++;
                }
            } else {
                System.out.println("Oops, thats not on the menu.");
            }
            pick = menu();
        }
        System.out.println("We converted " + done + " numbers today. Have a nice day!");
    }
}
