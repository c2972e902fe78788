import java.util.Scanner;

public class DayQuiz {
    public static void main(String[] args) {
        String[] names = {"Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"};
        Scanner input = new Scanner(System.in);
        System.out.println("Use 0 for Sunday, 1 for Monday, and so on up to 6 for Saturday.");
        int correct = 0;
        for (int i = 0; i < 5; i++) {
            int start = (int) (Math.random() * 7);
            int elapsed = (int) (Math.random() * 19) + 2;
            int future = (start + elapsed) % 7;
            System.out.print("What day comes " + elapsed + " days after " + names[start] + "? ");
            if (input.nextInt() == future) {
                System.out.println("You are correct");
                correct++;
            } else
                System.out.println("Your answer is wrong. It should be " + names[future] + " (" + future + ")");
        }
        System.out.println("Correct count is " + correct + ", which is " + correct * 100 / 5 + " percent");
        if (correct >= 3) System.out.println("You passed the quiz");
        else System.out.println("You need more practice");
    }
}
