import java.util.Scanner;

public class Quiz {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        String[] yes = {"Great job!", "Perfect!", "Way to go!", "Thats correct!"};
        String[] no = {"Not quite, try again.", "Nope, but keep at it.", "Give it another try.", "Incorrect, you can do it."};
        System.out.print("How many questions would you like? ");
        int n = scan.nextInt();
        System.out.println("OK, here come " + n + " questions.");
        int score = 0;
        int missed = 0;
        for (int i = 1; i <= n; i++) {
            int num1 = (int) (Math.random() * 9 + 1);
            int num2 = (int) (Math.random() * 9 + 1);
            int sum = num1 + num2;
            System.out.print("Question " + i + ": " + num1 + " + " + num2 + " = ");
            int ans = scan.nextInt();
            if (ans == sum) {
                score++;
            }
            while (ans != sum) {
                missed++;
                System.out.println(no[(int) (Math.random() * 4)]);
                System.out.print("Again, " + num1 + " + " + num2 + " = ");
                ans = scan.nextInt();
            }
            System.out.println(yes[(int) (Math.random() * 4)] + " " + num1 + " + " + num2 + " is " + sum);
        }
        System.out.println("******** REPORT CARD ********");
        System.out.println("First try: " + score + " out of " + n + " (" + (100 * score / n) + "%)");
        System.out.println("Total misses: " + missed);
    }
}
