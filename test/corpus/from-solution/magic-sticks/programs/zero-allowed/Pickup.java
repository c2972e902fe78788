import java.util.Scanner;
public class Pickup {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int num = 21;
        while (num > 0) {
            System.out.print("Sticks: " + num + "\nChoose 1-3: ");
            int a = input.nextInt();
            if (a < 0 || a > 3 || a > num) { System.out.println("Can't do that"); continue; }
            num -= a;
            if (num <= 0) System.out.println("You lose");
            else {
                int b = (int)(Math.random() * 3 + 1);
                num -= b;
                System.out.println("The computer took " + b);
                if (num <= 0) System.out.println("You win");
            }
        }
    }
}
