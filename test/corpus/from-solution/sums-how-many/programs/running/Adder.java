import java.util.Scanner;
public class Adder {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.println("Enter the amount of questons");
        int amount = input.nextInt();
        int count = 0, points = 0;
        while (count < amount) {
            int n1 = (int) (Math.random() * 6) + 1;
            int n2 = (int) (Math.random() * 6) + 1;
            System.out.println("Whats the sum of " + n1 + " and " + n2 + "?");
            int answer = input.nextInt();
            if (n1 + n2 == answer) { points++; System.out.println("You are corect"); }
            else System.out.println(answer + " is incorect, it should be " + (n1 + n2));
            System.out.println("Points so far: " + points);
            count++;
        }
        System.out.println("You answered " + points + " of " + amount + " corectly");
    }
}
