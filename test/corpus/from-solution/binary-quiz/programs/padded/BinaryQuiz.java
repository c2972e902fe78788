import java.util.*;

public class BinaryQuiz {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        int correct = 0;
        System.out.println("Welcome to the Binary Quiz!\nThere are 5 questions.");
        for (int i = 1; i <= 5; i++) {
            int num = r.nextInt(16);
            String b = Integer.toBinaryString(num);
            while (b.length() < 4) b = "0" + b;
            System.out.println("What number is " + b + "?");
            if (in.nextInt() == num) {
                correct++;
                System.out.println("Good job, that is correct.");
            } else System.out.println("Sorry, " + b + " is " + num + ".");
            System.out.println("Score so far: " + correct);
        }
        System.out.println("Final score: " + correct + " out of 5");
        System.out.println("Grade: " + correct * 100.0 / 5 + "%");
        if (correct < 3) System.out.println("You should practice some more.");
        else System.out.println("Congrats you passed!");
    }
}
