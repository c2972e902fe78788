import java.util.Scanner;
public class Lab5 {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int total = 0;
        System.out.println("Answer 4 questions. First try is 10 pts, second try is 5.");
        for (int i = 0; i < 4; i++) {
            int a = 1 + (int) (Math.random() * 5), b = 1 + (int) (Math.random() * 5);
            boolean add = Math.random() < 0.5;
            if (!add && a < b) { int temp = a; a = b; b = temp; }
            int key = add ? a + b : a - b;
            System.out.println("How much is " + a + (add ? " plus " : " minus ") + b + "?");
            if (s.nextInt() == key) { System.out.println("Excelent"); total += 10; continue; }
            System.out.println("Thats not it, enter another answer");
            if (s.nextInt() == key) { System.out.println("Good, you got it this time"); total += 5; }
            else System.out.println("No. The awnser was " + key);
        }
        System.out.println("You earned " + total + " of 40 points");
    }
}
