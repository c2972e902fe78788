import java.util.*;
public class Quiz {
    public static void main(String[] args) {
        Random r = new Random();
        Scanner sc = new Scanner(System.in);
        int[] first = new int[5], second = new int[5];
        for (int i = 0; i < 5; i++) { first[i] = r.nextInt(5) + 1; second[i] = r.nextInt(5) + 1; }
        int right = 0, wrong = 0;
        for (int i = 0; i < 5; i++) {
            int sum = first[i] + second[i];
            System.out.println("Add " + first[i] + " and " + second[i] + ".");
            System.out.print("Your answer: ");
            if (sc.nextInt() == sum) { right++; System.out.println("Correct answer."); }
            else { wrong++; System.out.println("Wrong answer. The sum is " + sum + "."); }
        }
        System.out.println("--- Results ---\nRight: " + right + "\nWrong: " + wrong);
        System.out.printf("Percent: %.2f%n", right * 20.0);
        System.out.println("Result: " + (right >= 2 ? "passed" : "keep practicing"));
    }
}
