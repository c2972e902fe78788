import java.util.Random;
import java.util.Scanner;

public class CapitalQuiz {
    static String[] states = {"Colorado", "Louisiana", "Massachusetts", "New Mexico", "New York", "Ohio", "Oregon", "Texas"};
    static String[] capitals = {"Denver", "Baton Rouge", "Boston", "Santa Fe", "Albany", "Columbus", "Salem", "Austin"};

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random rand = new Random();
        boolean[] used = new boolean[8];
        int numQuestions;
        int numCorrect = 0;

        System.out.println("State Capitals Quiz");
        while (true) {
            System.out.print("How many questions would you like (1-8)? ");
            numQuestions = Integer.parseInt(keyboard.nextLine().trim());
            if (numQuestions >= 1 && numQuestions <= 8) {
                break;
            }
            System.out.println("Invalid. Enter a number from 1 to 8.");
        }

        for (int i = 1; i <= numQuestions; i++) {
            int pick;
            do {
                pick = rand.nextInt(8);
            } while (used[pick]);
            used[pick] = true;

            System.out.println(i + ". What is the capital of " + states[pick] + "?");
            String answer = keyboard.nextLine().trim();
            if (answer.equalsIgnoreCase(capitals[pick])) {
                System.out.println("That's correct!");
                numCorrect++;
            } else {
                System.out.println("Incorrect, the answer is " + capitals[pick] + ".");
            }
        }

        System.out.println("You answered " + numCorrect + " of " + numQuestions + " correctly.");
        if (numCorrect == numQuestions) {
            System.out.println("A perfect score!");
        } else if (numCorrect >= numQuestions / 2.0) {
            System.out.println("You passed the quiz.");
        } else {
            System.out.println("Keep studying!");
        }
    }
}
