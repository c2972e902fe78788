import java.util.Scanner;
public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int you = 0, me = 0, even = 0;
        while (true) {
            double d = Math.random();
            String mine = d < 1.0 / 3 ? "rock" : d < 2.0 / 3 ? "paper" : "scissors";
            System.out.print("I've made my choice. Yours? (1=rock 2=paper 3=scissors 0=quit) ");
            int p = in.nextInt();
            if (p == 0) break;
            System.out.println("I had " + mine + ".");
            if (mine.equals("rock")) {
                if (p == 1) { System.out.println("Nobody wins."); even++; }
                if (p == 2) { System.out.println("Paper covers rock. You win."); you++; }
                if (p == 3) { System.out.println("Rock smashes scissors. I win!"); me++; }
            } else if (mine.equals("paper")) {
                if (p == 1) { System.out.println("Paper covers rock. I win!"); me++; }
                if (p == 2) { System.out.println("Nobody wins."); even++; }
                if (p == 3) { System.out.println("Scissors cut paper. You win."); you++; }
            } else {
                if (p == 1) { System.out.println("Rock smashes scissors. You win."); you++; }
                if (p == 2) { System.out.println("Scissors cut paper. I win!"); me++; }
                if (p == 3) { System.out.println("Nobody wins."); even++; }
            }
        }
        System.out.println("You won " + you + " times, I won " + me + " times and we tied " + even + " times.");
    }
}
