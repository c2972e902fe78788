import java.util.Scanner;
public class Safe {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int first = (int) (Math.random() * 6) + 1;
        int second = (int) (Math.random() * 6) + 1;
        int left = 4;
        while (left > 0) {
            System.out.println("Tries remaining: " + left);
            System.out.println("What is the first number?");
            int a = scan.nextInt();
            System.out.println("What is the second number?");
            int b = scan.nextInt();
            if (a > 6 || b > 6 || a < 1 || b < 1) {
                System.out.println("Invalid guess, that one does not count.");
                continue;
            }
            left--;
            if (a == first && b == second) {
                System.out.println("The door swings open.");
                System.out.println("It took you " + (4 - left) + " attempt(s).");
                return;
            }
            if (a == first) System.out.println("First number is correct");
            else if (a < first) System.out.println("First number should be higher");
            else System.out.println("First number should be lower");
            if (b == second) System.out.println("Second number is correct");
            else if (b < second) System.out.println("Second number should be higher");
            else System.out.println("Second number should be lower");
        }
        System.out.println("The alarm rings and the police arrive.");
        System.out.println("The first number was " + first);
        System.out.println("The second number was " + second);
    }
}
