import java.util.Scanner;
public class Lab5 {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int correct = 0, inARow = 0, most = 0, n = 1;
        while (n <= 6) {
            int num = (int) (Math.random() * 41) + 10;
            int div = (int) (Math.random() * 4) + 2;
            System.out.println("Question " + n + ": whats the remainer when " + num + " is devided by " + div + "?");
            int ans = s.nextInt();
            if (ans == num % div) {
                System.out.println("That is correct");
                correct++;
                inARow++;
            } else {
                System.out.println("That is incorrect. " + num + " / " + div + " = " + num / div + " remainer " + num % div);
                inARow = 0;
            }
            if (inARow > most) most = inARow;
            n++;
        }
        System.out.println("You answered " + correct + " out of 6 correctly");
        System.out.println("Most in a row: " + most);
        if (correct >= 3) System.out.println("You passed the quiz");
        else System.out.println("Keep practicing");
    }
}
