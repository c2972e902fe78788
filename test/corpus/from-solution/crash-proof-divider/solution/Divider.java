import java.util.Scanner;

public class Divider {
    private static final Scanner IN = new Scanner(System.in);
    private static int rejected = 0;

    private static int readInt(String prompt) {
        while (true) {
            System.out.print(prompt);
            try {
                return Integer.parseInt(IN.nextLine());
            } catch (NumberFormatException e) {
                System.out.println("That is not a whole number.");
                rejected++;
            }
        }
    }

    public static void main(String[] args) {
        System.out.println("Safe Division Calculator");
        int numerator = readInt("Numerator: ");
        int denominator = readInt("Denominator: ");
        while (denominator == 0) {
            System.out.println("Cannot divide by zero.");
            rejected++;
            denominator = readInt("Denominator: ");
        }
        System.out.printf("Quotient: %.2f%n", (double) numerator / denominator);
        System.out.println("Rejected entries: " + rejected);
    }
}
