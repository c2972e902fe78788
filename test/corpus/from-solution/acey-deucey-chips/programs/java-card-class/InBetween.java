import java.util.*;

class Card {
    int rank; String suit;
    Card(int r, String s){ rank=r; suit=s; }
    public String toString(){
        switch(rank){
            case 11: return "Jack of "+suit;
            case 12: return "Queen of "+suit;
            case 13: return "King of "+suit;
            case 14: return "Ace of "+suit;
            default: return rank+" of "+suit;
        }
    }
}

public class InBetween {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        Random r = new Random();
        String[] suits = {"SPADES","HEARTS","CLUBS","DIAMONDS"};
        Card[] deck = new Card[52];
        for(int i=0;i<52;i++) deck[i]=new Card(i%13+2, suits[i/13]);
        for(int i=51;i>0;i--){
            int j=r.nextInt(i+1);
            Card t=deck[i]; deck[i]=deck[j]; deck[j]=t;
        }
        int top=0, balance=100, hand=0;
        boolean playing=true;
        while(playing){
            hand++;
            System.out.println("------ Hand "+hand+" of 6 ------");
            Card a=deck[top++];
            Card b=deck[top++];
            System.out.println("The dealer shows the "+a+" and the "+b+".");
            System.out.println("What is your wager?");
            int w=Integer.parseInt(scan.nextLine().trim());
            while(w<0||w>balance){
                System.out.println("Invalid wager, enter 0 to "+balance+":");
                w=Integer.parseInt(scan.nextLine().trim());
            }
            if(w>0){
                Card c=deck[top++];
                System.out.println("The dealer flips the "+c+".");
                if((c.rank-a.rank)*(c.rank-b.rank)<0){
                    balance+=w;
                    System.out.println("You won! Your balance is now "+balance+" chips.");
                }else{
                    balance-=w;
                    System.out.println("You lost! Your balance is now "+balance+" chips.");
                }
            }
            else System.out.println("Skipped. Your balance is still "+balance+" chips.");
            if(balance==0||hand==6) playing=false;
            else{
                System.out.println("Deal again? (y/n)");
                playing=scan.nextLine().equalsIgnoreCase("y");
            }
        }
        System.out.println("You finished with "+balance+" chips (net "+(balance-100)+").");
    }
}
