import java.util.Scanner;

public class Calc {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        char more = 'y';
        while (more == 'y') {
            System.out.print("Enter the first number: ");
            double x = input.nextDouble();
            System.out.print("Enter an operator: ");
            char op = input.next().charAt(0);
            System.out.print("Enter the second number: ");
            double y = input.nextDouble();
            try {
                double answer;
                if (op == '+') answer = x + y;
                else if (op == '-') answer = x - y;
                else if (op == '*') answer = x * y;
                else answer = x / y;
                System.out.printf("The answer is %.2f\n", answer);
            } catch (ArithmeticException e) {
                System.out.println("Cannot divide by zero");
            }
            System.out.print("Go again? (y/n) ");
            more = input.next().charAt(0);
        }
    }
}
