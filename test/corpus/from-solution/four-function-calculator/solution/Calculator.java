import java.util.Scanner;

public class Calculator {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Simple Calculator");
        String again;
        do {
            System.out.print("First number: ");
            double a = Double.parseDouble(in.next());
            System.out.print("Operator (+ - * /): ");
            char op = in.next().charAt(0);
            System.out.print("Second number: ");
            double b = Double.parseDouble(in.next());

            if (op == '/' && b == 0) {
                System.out.println("Error: cannot divide by zero.");
            } else {
                System.out.printf("Result: %.2f%n", calculate(a, op, b));
            }
            System.out.print("Another calculation? (y/n): ");
            again = in.next();
        } while (again.equals("y"));
        System.out.println("Goodbye!");
    }

    static double calculate(double a, char op, double b) {
        switch (op) {
            case '+': return a + b;
            case '-': return a - b;
            case '*': return a * b;
            default: return a / b;
        }
    }
}
