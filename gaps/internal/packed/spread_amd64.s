//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Each vector has a lane for each suit.
#define FREE    Y0
#define CAN     Y1
#define FREED   Y2
#define TOUCHED Y3
#define HELD    Y4
#define ZERO    Y5
#define TO      Y6
#define TEMP    Y7
#define ONE     Y8
#define BYTE    Y9
#define CELLS   Y10
#define BEFORE  Y11
#define MERGED  Y12

// OWN is the cells that each card of a slot may be in. POOLED marks the lanes of its pooled cards.
#define OWN(slot)    (origins_own+32*(slot-1))(SI)
#define POOLED(slot) (origins_inPool+32*(slot-1))(SI)

// EXTRACT leaves in TEMP, as sets, the byte of CELLS that holds the slot.
#define EXTRACT(slot) \
	VPSRLQ  $(8*(slot&7)), CELLS, TEMP \
	VPAND   BYTE, TEMP, TEMP           \
	VPSLLVQ TEMP, ONE, TEMP

#define LOCATE(slot) \
	EXTRACT(slot) \
	VMOVDQU TEMP, OWN(slot)

#define LOCATE_IN_POOL(slot) \
	EXTRACT(slot)                                              \
	VPCMPEQQ  TEMP, ONE, TO                                    \
	VBLENDVPD TO, (origins_pooled+32*(slot-1))(SI), TEMP, TEMP \
	VMOVDQU   TO, POOLED(slot)                                 \
	VMOVDQU   TEMP, OWN(slot)

// func locateAVX2(o *origins, cell *[64]uint8)
TEXT ·locateAVX2(SB), NOSPLIT, $0-16
	MOVQ o+0(FP), SI
	MOVQ cell+8(FP), AX

	VPCMPEQQ ONE, ONE, ONE
	VPSRLQ   $56, ONE, BYTE
	VPSRLQ   $63, ONE, ONE

	VMOVDQU     (AX), Y13
	VMOVDQU     32(AX), Y14
	VPUNPCKLQDQ Y14, Y13, CELLS
	VPERMQ      $0xD8, CELLS, CELLS
	LOCATE_IN_POOL(1)
	LOCATE_IN_POOL(2)
	LOCATE(3)
	LOCATE(4)
	LOCATE(5)
	LOCATE(6)
	LOCATE(7)
	VPUNPCKHQDQ Y14, Y13, CELLS
	VPERMQ      $0xD8, CELLS, CELLS
	LOCATE(8)
	LOCATE(9)
	LOCATE(10)
	LOCATE(11)
	LOCATE(12)
	VZEROUPPER
	RET

// FOLLOW leaves in TO the cells that the cards of a slot can move to.
// It shifts by one place, or by more than a word for a held card.
#define FOLLOW(slot) \
	VPAND    ·shiftMasks+(32*(slot-1))(SB), HELD, TEMP \
	VPSLLVQ  TEMP, CAN, TO                             \
	VPAND    FREE, TO, TO                              \
	VPOR     OWN(slot), TO, CAN                        \
	VPCMPEQQ ZERO, TO, TEMP                            \
	VPANDN   OWN(slot), TEMP, TEMP                     \
	VPOR     TEMP, FREED, FREED

#define FOLLOW_IN_POOL(slot) \
	FOLLOW(slot)               \
	VMOVDQU POOLED(slot), TEMP \
	VPANDN  TO, TEMP, TO       \
	VPOR    TO, TOUCHED, TOUCHED

#define FOLLOW_OUTSIDE(slot) \
	FOLLOW(slot) \
	VPOR TO, TOUCHED, TOUCHED

// MERGE gives every lane of a vector the union of all four.
#define MERGE(from, to) \
	VPSHUFD    $0x4E, from, TEMP \
	VPOR       TEMP, from, to    \
	VPERM2I128 $1, to, to, TEMP  \
	VPOR       TEMP, to, to

// func spreadAVX2(o *origins, f *future)
TEXT ·spreadAVX2(SB), NOSPLIT, $0-16
	MOVQ o+0(FP), SI
	MOVQ f+8(FP), BX

	VPXOR        ZERO, ZERO, ZERO
	VPCMPEQQ     ONE, ONE, ONE
	VPBROADCASTQ future_free(BX), FREE
	VPBROADCASTQ future_touched(BX), TOUCHED
	VPBROADCASTQ future_alarms(BX), Y13
	VPMOVZXWQ    future_held(BX), HELD
	VPSLLQ       $8, HELD, HELD
	VPSUBQ       ONE, HELD, HELD // sets the lowest bit
	VMOVDQA      FREE, FREED

	// A round waits on its chain of shifts, so the lanes have time to share what they free twice on the way.
round:
	VMOVDQU origins_walls(SI), CAN
	VMOVDQA FREE, BEFORE
	FOLLOW_IN_POOL(1)
	FOLLOW_IN_POOL(2)
	FOLLOW_OUTSIDE(3)
	FOLLOW_OUTSIDE(4)
	MERGE(FREED, MERGED)
	FOLLOW_OUTSIDE(5)
	VMOVDQA MERGED, FREE
	FOLLOW_OUTSIDE(6)
	FOLLOW_OUTSIDE(7)
	FOLLOW_OUTSIDE(8)
	MERGE(FREED, MERGED)
	FOLLOW_OUTSIDE(9)
	VMOVDQA MERGED, FREE
	FOLLOW_OUTSIDE(10)
	FOLLOW_OUTSIDE(11)
	FOLLOW_OUTSIDE(12)
	VPANDN FREED, BEFORE, Y14 // the cells newly free
	VPOR   Y14, TOUCHED, TOUCHED
	MERGE(FREED, FREE)
	VPTEST Y14, Y14
	JZ     done
	VPTEST TOUCHED, Y13
	JZ     round

done:
	MERGE(TOUCHED, TOUCHED)
	VMOVQ X0, future_free(BX)
	VMOVQ X3, future_touched(BX)
	VZEROUPPER
	RET
