import java.util.*;

public class CardTable {
    static class Hand {
        List<String> cards = new ArrayList<>();
        int points = 0;
        int bigAces = 0;

        void take(String card) {
            cards.add(card);
            switch (card) {
                case "A": points += 11; bigAces++; break;
                case "J": case "Q": case "K": points += 10; break;
                default: points += Integer.parseInt(card);
            }
            while (points > 21 && bigAces > 0) {
                points -= 10;
                bigAces--;
            }
        }

        void print(String who) {
            System.out.println(who + " " + cards);
            System.out.println("   worth " + points + " points");
        }
    }

    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        int won = 0, lost = 0, pushed = 0;
        System.out.println("==========================");
        System.out.println("   THE LUCKY CARD TABLE");
        System.out.println("==========================");
        while (true) {
            System.out.println("\nShuffling the cards...");
            Stack<String> pile = new Stack<>();
            for (String rank : "2 3 4 5 6 7 8 9 10 J Q K A".split(" ")) {
                for (int i = 0; i < 4; i++) pile.push(rank);
            }
            Collections.shuffle(pile);
            Hand guest = new Hand();
            Hand house = new Hand();
            for (int i = 0; i < 2; i++) guest.take(pile.pop());
            for (int i = 0; i < 2; i++) house.take(pile.pop());
            System.out.println("The house's face-up card is " + house.cards.get(0));
            guest.print("You are holding");
            while (guest.points < 21) {
                System.out.print("Another card? h = yes please, s = I'll stay > ");
                String reply = console.nextLine();
                if (reply.equalsIgnoreCase("s")) break;
                if (!reply.equalsIgnoreCase("h")) {
                    System.out.println("Sorry, I didn't understand that.");
                    continue;
                }
                guest.take(pile.pop());
                guest.print("You are holding");
            }
            if (guest.points > 21) {
                System.out.println("Too many! You went bust and the house takes it.");
                lost++;
            } else {
                while (house.points <= 16) house.take(pile.pop());
                house.print("The house ends up with");
                if (house.points > 21) {
                    System.out.println("The house went bust, so this one is yours!");
                    won++;
                } else if (guest.points > house.points) {
                    System.out.println("Nice, you beat the house!");
                    won++;
                } else if (guest.points < house.points) {
                    System.out.println("Bad luck, you lose this one.");
                    lost++;
                } else {
                    System.out.println("Dead even, a push.");
                    pushed++;
                }
            }
            System.out.print("Deal another round? [y/n] > ");
            if (!console.nextLine().equalsIgnoreCase("y")) break;
        }
        System.out.println("\n------ SCOREBOARD ------");
        System.out.println("Rounds won    " + won);
        System.out.println("Rounds lost   " + lost);
        System.out.println("Rounds tied   " + pushed);
        System.out.println("Come back soon!");
    }
}
