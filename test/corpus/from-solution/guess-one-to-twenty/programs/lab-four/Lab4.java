import java.util.Scanner;
public class Lab4 {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int r = (int) (Math.random() * 20) + 1;
        int t = 0;
        System.out.println("Hello! Im thinking of a number, you get 5 trys.");
        while (true) {
            System.out.println("Please enter a number between 1 and 20");
            int u = Integer.parseInt(kb.nextLine());
            if (u <= 0 || u >= 21) { System.out.println("Error, that one dosent count"); continue; }
            t = t + 1;
            if (u == r) { System.out.println("YOU WIN!"); System.out.println("It took you " + t + " trys"); break; }
            else if (u > r) System.out.println("Your guess is to high");
            else System.out.println("Your guess is to low");
            if (t == 5) { System.out.println("Sorry you lost, the anwser was " + r); break; }
        }
        System.out.println("Thanks for playing");
    }
}
