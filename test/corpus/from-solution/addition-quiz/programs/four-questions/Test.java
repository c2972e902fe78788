import java.util.Scanner;
public class Test {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int total = 0;
        for (int q = 1; q < 5; q++) {
            int x = (int)(Math.random() * 20 + 1), y = (int)(Math.random() * 20 + 1);
            boolean sub = Math.random() > .5;
            System.out.print("Problem " + q + ": " + x + (sub ? " - " : " + ") + y + " = ");
            int answer = in.nextInt();
            if (answer == (sub ? x - y : x + y)) { total++; System.out.println("You got it"); }
            else System.out.println("Sorry, the answer is " + answer);
        }
        System.out.println("You scored " + total + " out of 5");
        System.out.println(total == 5 ? "Awesome" : total >= 3 ? "Nice try" : "Study more");
    }
}
