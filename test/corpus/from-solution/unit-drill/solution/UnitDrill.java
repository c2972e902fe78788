import java.util.Random;
import java.util.Scanner;

public class UnitDrill {
    static final String[] FROM = {"inches", "miles", "kilograms"};
    static final String[] TO = {"centimeters", "kilometers", "pounds"};
    static final double[] FACTOR = {2.54, 1.609, 2.205};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random random = new Random();
        int right = 0;
        System.out.println("Unit Drill");
        for (int q = 1; q <= 5; q++) {
            int kind = random.nextInt(3);
            int amount = random.nextInt(10) + 1;
            double exact = amount * FACTOR[kind];
            System.out.printf("Question %d: Convert %d %s to %s.%n", q, amount, FROM[kind], TO[kind]);
            System.out.print("Your answer: ");
            if (Math.abs(in.nextDouble() - exact) <= 0.1) {
                System.out.println("Correct!");
                right++;
            } else {
                System.out.printf("Wrong. The answer is %.2f.%n", exact);
            }
        }
        int percent = right * 100 / 5;
        System.out.println("Score: " + percent + "%");
        System.out.println("Grade: " + (percent >= 90 ? "A" : percent >= 80 ? "B" : percent >= 70 ? "C" : percent >= 60 ? "D" : "F"));
    }
}
