import java.security.SecureRandom;
import java.util.Scanner;

public class AdditionTutor {
    private static final SecureRandom randomNumbers = new SecureRandom();
    private static int number1, number2;

    static void createQuestion() {
        number1 = 1 + randomNumbers.nextInt(9);
        number2 = 1 + randomNumbers.nextInt(9);
    }

    static String createResponse(boolean correct) {
        switch (randomNumbers.nextInt(4)) {
            case 0: return correct ? "Very good!" : "No. Please try again.";
            case 1: return correct ? "Excelent!" : "Wrong. Try once more.";
            case 2: return correct ? "Nice work!" : "Don't give up!";
            default: return correct ? "Keep up the good work!" : "No. Keep trying.";
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("Enter the number of flash cards:");
        int cards = input.nextInt();
        int firstTime = 0, incorrect = 0;
        for (int i = 1; i <= cards; i++) {
            createQuestion();
            int attempts = 0;
            boolean correct;
            do {
                System.out.printf("What is the sum of %d and %d?%n", number1, number2);
                System.out.print("Your answer: ");
                correct = input.nextInt() == number1 + number2;
                attempts++;
                System.out.println(createResponse(correct));
            } while (!correct);
            if (attempts == 1) firstTime++;
            incorrect += attempts - 1;
            System.out.println();
        }
        System.out.printf("Correct on first attempt: %d of %d%n", firstTime, cards);
        System.out.printf("Incorrect attempts: %d%n", incorrect);
    }
}
