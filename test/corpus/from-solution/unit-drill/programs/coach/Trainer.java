import java.util.*;
public class Trainer {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r = new Random();
        String[] text = {" inches to centimeters", " miles to kilometers", " kilograms to pounds"};
        String[] praise = {"Correct, awesome!", "You got it!", "Right on!"};
        double[] mult = {2.54, 1.609, 2.205};
        int missed = 0;
        for (int i = 1; i <= 5; i++) {
            int n = r.nextInt(10) + 1, t = r.nextInt(text.length);
            System.out.println("--- Problem " + i + " of 5 ---");
            System.out.println("Please convert " + n + text[t]);
            System.out.print("Answer: ");
            double a = in.nextDouble();
            if (Math.abs(n * mult[t] - a) <= 0.1) System.out.println(praise[r.nextInt(3)]);
            else {
                missed++;
                System.out.println(a + " is incorect.");
                System.out.printf("Correct answer: %.2f\n", n * mult[t]);
            }
        }
        int p = 100 - 20 * missed;
        System.out.println("Quiz finished!");
        System.out.println("Letter grade: " + (p < 60 ? "F" : p < 70 ? "D" : p < 80 ? "C" : p < 90 ? "B" : "A"));
        System.out.println("Percentage: " + p + "%");
    }
}
