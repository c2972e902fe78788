import java.util.Scanner;

public class Table {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Enter the size of the table: ");
        int n = input.nextInt();
        while (n < 1 || n > 12) {
            System.out.println("Error: size must be between 1 and 12.");
            System.out.print("Enter the size of the table: ");
            n = input.nextInt();
        }
        System.out.println("     Multiplication Table");
        System.out.print("    ");
        for (int j = 1; j <= n; j++) System.out.printf("%4d", j);
        System.out.println("\n----" + "----".repeat(n));
        for (int i = 1; i <= n; i++) {
            System.out.printf("%2d |", i);
            for (int j = 1; j <= n; j++) System.out.printf("%4d", i * j);
            System.out.println();
        }
    }
}
