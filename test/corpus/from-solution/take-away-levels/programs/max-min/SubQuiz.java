import java.util.Scanner;
public class SubQuiz {
    public static int getNum(int level) {
        if (level == 1) return (int)(Math.random() * 10);
        return (int)(Math.random() * 90) + 10;
    }
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int correct = 0, wrong = 0;
        System.out.print("Enter difficulty 1 or 2: ");
        int level = keyboard.nextInt();
        while (level < 1 || level > 2) {
            System.out.print("Invalid difficulty! Enter 1 or 2: ");
            level = keyboard.nextInt();
        }
        for (int i = 1; i <= 4; i++) {
            int x = getNum(level), y = getNum(level);
            int top = Math.max(x, y), bottom = Math.min(x, y);
            System.out.println("How much is " + top + " - " + bottom + " ?");
            int reply = keyboard.nextInt();
            if (reply == top - bottom) {
                System.out.println("You are correct");
                correct++;
            } else {
                System.out.println("Your answer is incorrect");
                System.out.println("It should be " + (top - bottom));
                wrong++;
            }
        }
        System.out.println("Correct: " + correct + "   Incorrect: " + wrong);
        if (correct >= 3) System.out.println("Congrats, you passed the quiz");
        else System.out.println("Please practice more and try agian");
    }
}
