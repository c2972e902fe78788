import java.util.Scanner;

class Animal {
    int spot = 0;
    void move(int by) { spot = Math.max(0, spot + by); }
}

public class Simulation {
    public static void main(String[] args) {
        System.out.println("Enter the distance to the finish line:");
        int goal = new Scanner(System.in).nextInt(), round = 0;
        Animal hare = new Animal(), tort = new Animal();
        while (hare.spot < goal && tort.spot < goal) {
            System.out.println("-- Round " + ++round + " --");
            int die = (int) (Math.random() * 6) + 1;
            hare.move(die < 3 ? 0 : die == 3 ? -2 : 4);
            tort.move(Math.random() < 0.5 ? 1 : 2);
            System.out.println("Hare " + (die < 3 ? "napped" : die == 3 ? "slipped" : "hopped") + " and is at " + hare.spot);
            System.out.println("Tortise is at " + tort.spot);
            if (hare.spot != tort.spot) System.out.println((hare.spot > tort.spot ? "Hare" : "Tortise") + " is in front");
        }
        String who = tort.spot < goal ? "Hare won" : hare.spot < goal ? "Tortise won" : "They tied";
        System.out.println(who + " after " + round + " rounds.");
    }
}
