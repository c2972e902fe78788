import java.util.Scanner;
public class Lab4 {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int r = (int) (Math.random() * 30 + 1);
        int attempts = 0;
        boolean done = false;
        while (done == false) {
            System.out.println("Please enter a number betwen 1 and 30");
            int u = Integer.parseInt(kb.nextLine());
            attempts += 1;
            if (u == r) { done = true; }
            else if (u < r) { System.out.println("Your guess is to low"); }
            else { System.out.println("Your guess is to high"); }
        }
        System.out.println("Thats correct, good job");
        System.out.println("Number of attemps = " + attempts);
    }
}
