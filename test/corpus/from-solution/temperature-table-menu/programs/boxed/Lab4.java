import java.util.Scanner;

public class Lab4 {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("Welcome to the Temprature Converter");
        while (true) {
            System.out.print("[1] C to F\n[2] F to C\n[3] C to F table\n[4] Quit\nEnter choice (1-4): ");
            switch (kb.nextInt()) {
                case 1:
                    System.out.print("Celcius: ");
                    System.out.printf("Farenheit: %.2f%n", 1.8 * kb.nextDouble() + 32);
                    break;
                case 2:
                    System.out.print("Farenheit: ");
                    System.out.printf("Celcius: %.2f%n", (kb.nextDouble() - 32) / 1.8);
                    break;
                case 3:
                    System.out.print("Lowest Celcius: ");
                    int lo = kb.nextInt();
                    System.out.print("Highest Celcius: ");
                    int hi = kb.nextInt();
                    System.out.println("+------+---------+\n|    C |       F |\n+------+---------+");
                    for (; lo <= hi; lo += 5) System.out.printf("| %4d | %7.2f |%n", lo, 1.8 * lo + 32);
                    System.out.println("+------+---------+");
                    break;
                case 4:
                    System.out.println("Have a nice day!");
                    return;
                default:
                    System.out.println("Error: enter 1, 2, 3 or 4");
            }
        }
    }
}
