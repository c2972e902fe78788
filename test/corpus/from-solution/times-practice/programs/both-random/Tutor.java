import java.util.*;

public class Tutor {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        String[] yes = {"Very good!", "Excellent!", "Nice work!", "Keep up the good work!"};
        String[] no = {"No. Please try again.", "Wrong. Try once more.", "No. Don't give up!", "No. Keep trying."};
        System.out.println("How many questions do you want to do?");
        int n = in.nextInt();
        int score = 0;
        for (int i = 0; i < n; i++) {
            int a = 1 + rand.nextInt(9), b = 1 + rand.nextInt(9);
            boolean missed = false, done = false;
            while (!done) {
                System.out.println("What is " + a + " times " + b + "?");
                if (in.nextInt() == a * b) {
                    done = true;
                    System.out.println(yes[rand.nextInt(4)]);
                } else {
                    missed = true;
                    System.out.println(no[rand.nextInt(4)]);
                }
            }
            if (!missed) score++;
        }
        System.out.println("Your score is " + score + " out of " + n + ".");
    }
}
